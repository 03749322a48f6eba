import unittest
from datetime import date

from beanbox.schedule import next_delivery


class NextDeliveryTest(unittest.TestCase):
    def test_keeps_the_day_of_the_month(self):
        self.assertEqual(next_delivery(date(2026, 3, 12)), date(2026, 4, 12))

    def test_crosses_the_new_year(self):
        self.assertEqual(next_delivery(date(2026, 12, 5)), date(2027, 1, 5))
