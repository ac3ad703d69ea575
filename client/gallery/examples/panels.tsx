import {
  Banner,
  Counter,
  ExtraPanel,
  floatScore,
  Icon,
  InPlayerPanel,
  ScoreSheet,
  speak,
  Tally,
  t,
  useBoard,
  useState,
} from "parlour/kit";

export function Example() {
  // A game declares its preferences in Python, and the table's menu lets each player set them.
  const { seats, preferences } = useBoard();
  const [gems, setGems] = useState(3);
  const score = () => {
    setGems(gems + 12);
    floatScore({ seat: 0 }, 12, { colour: seats[0]?.colour.css });
    speak({ seat: 1 }, t("Well played!"));
  };
  return (
    <>
      <Banner>{t("This is the last round.")}</Banner>
      <button type="button" class="button" onClick={score}>
        {t("Find gems")}
      </button>
      {preferences.show_gems && (
        <InPlayerPanel seat={0}>
          <Tally label={t("Gems")} value={gems}>
            <Icon colour="#b185dd">
              <path d="M7 3h10l6 6-11 13L1 9z" />
            </Icon>
          </Tally>
        </InPlayerPanel>
      )}
      <ExtraPanel name={t("The automaton")} score={21}>
        {t("Gems left:")} <Counter value={500 - gems} />
      </ExtraPanel>
      <ScoreSheet />
    </>
  );
}
