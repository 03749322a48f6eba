"""What the courier charges."""

MAINLAND_RATE = 350
ISLAND_RATE = 900
FREE_FROM = 4000
ISLAND_AREAS = ("BT", "HS", "IM", "ZE")


def is_island(postcode: str) -> bool:
    return postcode.startswith(ISLAND_AREAS)


def shipping_cost(postcode: str, goods: int) -> int:
    if is_island(postcode):
        return ISLAND_RATE
    return 0 if goods >= FREE_FROM else MAINLAND_RATE
