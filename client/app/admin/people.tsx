import { t, useState } from "parlour/kit";
import type { PeoplePage } from "../../generated/wire";
import { dateName } from "../clocks/words";
import { Problem } from "../requests";
import { useListed } from "../settings/list";
import { Badges, Manage } from "./person";

export default function People() {
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useState(0);
  const query = new URLSearchParams({ search, offset: String(offset) });
  const { data, problem, reload } = useListed<PeoplePage>(`/admin/people?${query}`);
  return (
    <section class="stack surface">
      <h2>{t("People")}</h2>
      <label class="labelled">
        {t("Search by name or username")}
        <input
          class="field"
          type="search"
          dir="auto"
          maxLength={120}
          onInput={(event) => {
            setSearch(event.currentTarget.value);
            setOffset(0);
          }}
        />
      </label>
      <Problem problem={problem} />
      {data?.people.length === 0 && <p class="hint">{t("Nobody is called that.")}</p>}
      <ul class="entries">
        {data?.people.map((person) => (
          <li key={person.id}>
            <div>
              <p class="row">
                <bdi>{person.name}</bdi>
                <Badges person={person} />
              </p>
              <p class="hint">
                {person.username && <bdi>{person.username} · </bdi>}
                {t("Joined {time}", { time: dateName(person.created * 1000) })}
              </p>
            </div>
            <Manage person={person} changed={reload} />
          </li>
        ))}
      </ul>
      <div class="row">
        {offset > 0 && (
          <button type="button" class="button" onClick={() => setOffset(0)}>
            {t("First page")}
          </button>
        )}
        {data?.more && (
          <button
            type="button"
            class="button"
            onClick={() => setOffset(offset + data.people.length)}
          >
            {t("Next page")}
          </button>
        )}
      </div>
    </section>
  );
}
