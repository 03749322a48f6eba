"""Prints the invoices for a file of orders: python3 -m beanbox orders.json"""

import logging
import sys

from beanbox.invoice import render_invoice
from beanbox.orders import load_orders


def main(path: str) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    orders = load_orders(path)
    logging.info("billing run started: %d orders", len(orders))
    for order in orders:
        logging.info("invoicing %s, delivered %s", order.number, order.delivered)
        print(render_invoice(order))


if __name__ == "__main__":
    main(sys.argv[1])
