import unittest

from beanbox.shipping import shipping_cost


class ShippingCostTest(unittest.TestCase):
    def test_is_free_for_a_large_mainland_order(self):
        self.assertEqual(shipping_cost("LS6 2AB", 4000), 0)

    def test_is_never_free_for_an_island(self):
        self.assertEqual(shipping_cost("ZE1 0AA", 4000), 900)
