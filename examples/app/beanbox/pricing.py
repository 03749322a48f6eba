"""What an order costs. Coupons take a percentage off the coffee."""

from beanbox.orders import Order
from beanbox.shipping import shipping_cost

COUPONS = {"WELCOME20": 20, "FRIEND10": 10}


def subtotal(order: Order) -> int:
    return sum(item.price * item.quantity for item in order.items)


def apply_coupon(amount: int, coupon: str | None) -> int:
    percent = COUPONS.get(coupon, 0)
    return amount - amount * percent // 100


def order_total(order: Order) -> int:
    goods = subtotal(order)
    postage = shipping_cost(order.postcode, goods)
    return apply_coupon(goods + postage, order.coupon)
