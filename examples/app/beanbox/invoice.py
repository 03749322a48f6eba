"""The invoice that goes into each box."""

from beanbox.orders import Order
from beanbox.pricing import order_total
from beanbox.schedule import next_delivery


def format_money(pence: int) -> str:
    return f"£{pence // 100}.{pence % 100}"


def render_invoice(order: Order) -> str:
    lines = [f"Invoice {order.number}"]
    for item in order.items:
        lines.append(f"  {item.quantity} x {item.name}  {format_money(item.price * item.quantity)}")
    lines.append(f"  Total  {format_money(order_total(order))}")
    lines.append(f"  Next box  {next_delivery(order.delivered):%d %B %Y}")
    return "\n".join(lines)
