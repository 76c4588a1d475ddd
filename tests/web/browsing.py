"""Driving a real browser."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def click(page, name, role="button"):
    """For a link or a button that leads to another page."""
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def visit(page, path):
    page.goto("/".join(page.url.split("/")[:3]) + path)


def refused(page, name, cause):
    """Presses a button, and expects the page to stay, with the cause on it."""
    page.refusals += 1
    button(page, name).click()
    expect(page.get_by_role("alert").filter(visible=True)).to_contain_text(cause)


def middle_of(page, row, col):
    """Of a cell of the first maze in sight, in the window."""
    maze = page.locator(".maze").filter(visible=True).first
    maze.scroll_into_view_if_needed()
    return maze.evaluate(
        "(svg, [x, y]) => (({ x, y }) => [x, y])(new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))",
        [col + 0.5, row + 0.5],
    )


def drag(page, *cells):
    page.mouse.move(*middle_of(page, *cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*middle_of(page, *cell))
    page.mouse.up()


def swipe(page, start, end):
    """With a finger, as the browser sees one."""
    session = page.context.new_cdp_session(page)
    for step in range(11):
        x, y = (a + (b - a) * step / 10 for a, b in zip(start, end, strict=True))
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        page.wait_for_timeout(20)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
