"""The court cards' special abilities."""

from .. import hooks
from ..components import Power
from ..state import Token

hooks.SHIELDS["indispensable_advisors"] = lambda me, token: token.kind == "spy"

hooks.AFTER_CHECK["insurrection"] = lambda: [Token("army", "kabul", "afghan")] * 2

hooks.TAXES_EVERYWHERE["claim_of_ancient_lineage"] = lambda: True

hooks.GUARDS["bodyguards"] = lambda card: card.suit == "political"

hooks.SHIELDS["citadel"] = lambda me, token: any(
    card.region == token.at for card in me.cards_with("citadel")
)

hooks.SPY_STEPS["strange_bedfellows"] = lambda ring, at: [
    card for card in ring if card.region == ring[at].region
]

hooks.NO_BRIBES["civil_service_reforms"] = lambda: ("spies",)

hooks.SHELTERS["safe_house"] = lambda me: me.cards_with("safe_house")

hooks.NO_BRIBES["charismatic_courtiers"] = lambda: ("ruler",)

hooks.TURN_START["blackmail"] = lambda me: [
    card.region or "" for card in me.cards_with("blackmail")
]

hooks.NEEDS_NO_ROADS["indian_supplies"] = lambda: True

hooks.SPY_STEPS["well_connected"] = lambda ring, at: [ring[(at + by) % len(ring)] for by in (-2, 2)]

hooks.FREE["herat_influence"] = lambda card: card.region == "herat"

hooks.FREE["persian_influence"] = lambda card: card.region == "persia"

hooks.FREE["russian_influence"] = lambda card: card.patriot == "russian"

hooks.EXTRA_BLOCKS["infrastructure"] = lambda: 1

hooks.FAVORED["savvy_operator"] = lambda card: card.ability is Power.named("savvy_operator")

hooks.FAVORED["irregulars"] = lambda card: card.ability is Power.named("irregulars")
