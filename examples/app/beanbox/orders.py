"""What a subscriber has ordered. Money is in pence."""

import json
from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True)
class Item:
    name: str
    price: int
    quantity: int


@dataclass(frozen=True)
class Order:
    number: str
    postcode: str
    delivered: date
    items: list[Item]
    coupon: str | None = None


def load_orders(path: str) -> list[Order]:
    with open(path, encoding="utf-8") as file:
        return [
            Order(
                number=row["number"],
                postcode=row["postcode"],
                delivered=date.fromisoformat(row["delivered"]),
                items=[Item(**item) for item in row["items"]],
                coupon=row.get("coupon"),
            )
            for row in json.load(file)
        ]
