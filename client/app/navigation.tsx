/** The links under the header. A feature adds its page to `links`. */

import { t, useEffect, useRef } from "parlour/kit";
import type { Me } from "../generated/wire";
import { path } from "./router";

type Link = [address: string, label: string];

function links(person: Me | null): (Link | false | null | undefined)[] {
  return [
    ["/", t("Games")],
    ["/tournaments", t("Tournaments")],
    person && ["/friends", t("Friends")],
    person && [`/players/${person.id}`, t("Profile")],
    person && ["/settings", t("Settings")],
    person?.admin && ["/admin", t("Admin")],
    !person?.username && ["/sign-in", t("Sign in")],
  ];
}

export function Navigation({ person }: { person: Me | null }) {
  const here = `/${path.value.split("/")[1]}`;
  const nav = useRef<HTMLElement>(null);
  // A phone may not fit every link, and the page's own must be in sight.
  useEffect(() => {
    const row = nav.current?.getBoundingClientRect();
    const own = nav.current?.querySelector("[aria-current]")?.getBoundingClientRect();
    if (!row || !own) return;
    nav.current?.scrollBy(Math.max(0, own.right - row.right) + Math.min(0, own.left - row.left), 0);
  }, [here, person]);
  return (
    <nav ref={nav} class="navigation" aria-label={t("Site")}>
      {links(person).map(
        (link) =>
          link && (
            <a
              key={link[0]}
              href={link[0]}
              aria-current={[here, path.value].includes(link[0]) ? "page" : undefined}
            >
              {link[1]}
            </a>
          ),
      )}
    </nav>
  );
}
