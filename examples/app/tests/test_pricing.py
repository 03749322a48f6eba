import unittest
from datetime import date

from beanbox.orders import Item, Order
from beanbox.pricing import order_total


def order(price, coupon=None):
    return Order("B-1", "LS6 2AB", date(2026, 1, 12), [Item("Beans", price, 1)], coupon)


class OrderTotalTest(unittest.TestCase):
    def test_adds_postage_to_a_small_order(self):
        self.assertEqual(order_total(order(1250)), 1600)

    def test_takes_the_coupon_off_a_large_order(self):
        self.assertEqual(order_total(order(5000, "WELCOME20")), 4000)
