/** The moves that are made on the board, and what the prompt bar says of them meanwhile. */

import { InPromptBar, type Move, t, useMove } from "parlour/kit";
import { Goods, Sign } from "./art";
import { type Deal, useTable } from "./table";
import { useExplanation } from "./tiles";

export function useMovesHere() {
  const confirm = true;
  return {
    build: useMove("build", { confirm }),
    gaiaform: useMove("gaiaform", { confirm }),
    choose: useMove("choose", { confirm }),
    upgrade: useMove("upgrade"),
    federate: useMove("federate", { buttons: false }),
    research: useMove("research", { confirm }),
    use: useMove("use", { confirm }),
    retire: useMove("retire", { confirm }),
    take: useMove("take", { confirm }),
    cover: useMove("cover", { confirm }),
    rescore: useMove("rescore", { confirm }),
    convert: useMove("convert"),
    draft: useMove("draft", { confirm }),
  };
}
export type Moves = ReturnType<typeof useMovesHere>;

function Terms({ deal }: { deal: Deal | undefined }) {
  const [pays, gains] = [deal?.cost ?? {}, deal?.gain ?? {}];
  return (
    <span class="gp-terms">
      {Object.keys(pays).length > 0 && (
        <span>
          {t("Pay")} <Goods of={pays} />
        </span>
      )}
      {Object.keys(gains).length > 0 && (
        <span>
          {t("Gain")} <Goods of={gains} />
        </span>
      )}
    </span>
  );
}

function Pending({ move }: { move: Move }) {
  const explain = useExplanation();
  const { tile, booster } = move.args;
  const id = tile ?? booster;
  return (
    <>
      {typeof id === "string" && <small>{explain(id)}</small>}
      <Terms deal={move.note<Deal>(Object.values(move.args)[0] ?? null)} />
    </>
  );
}

export function Preview({ moves }: { moves: Moves }) {
  const { term } = useTable();
  const { upgrade, retire, convert, federate, draft, ...rest } = moves;
  const ready = [retire, ...Object.values(rest)].find((move) => move.ready);
  return (
    <InPromptBar>
      {ready && <Pending move={ready} />}
      {retire.can(null) && !Object.values(moves).some((move) => move.started) && (
        <button type="button" class="button" onClick={() => retire.pick(null)}>
          {t("Pass")}
        </button>
      )}
      {upgrade.choice?.param === "to" &&
        (upgrade.choice.options as string[]).map((kind) => (
          <button
            key={kind}
            type="button"
            class="button gp-upgrade"
            onClick={() => upgrade.pick(kind)}
          >
            <span>
              <Sign of={kind} silent /> {term(kind)}
            </span>
            <Terms deal={upgrade.note<Deal>(kind)} />
          </button>
        ))}
    </InPromptBar>
  );
}
