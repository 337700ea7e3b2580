"""Measuring a page: what overlaps, what is cut off, and what is in sight."""

PORTRAIT = [(320, 568), (360, 640), (375, 667), (390, 664), (412, 732), (430, 740)]
LANDSCAPE = [(568, 320), (667, 375), (844, 390), (932, 430)]

# Controls and lines of text, in the dialog if one is open. What is drawn on a board may overlap.
_FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const [boxes, faults] = [[], []];
    const name = (element) => `${element.tagName} '${element.textContent.slice(0, 24)}'`;
    const counts = (element) =>
        element.checkVisibility({ opacityProperty: true })
        && !element.matches("details:not([open])")
        && !element.closest(".face, svg, option, .plot, .moves, .news");
    for (const element of root.querySelectorAll("button, select, input, textarea, .token, .hand"))
        if (counts(element)) boxes.push([element, element.getBoundingClientRect()]);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const [range, element] = [new Range(), texts.currentNode.parentElement];
        range.selectNode(texts.currentNode);
        if (!counts(element) || !texts.currentNode.data.trim()) continue;
        const frame = element.closest("button, .player, .card, dialog, body");
        const { left, right } = frame.getBoundingClientRect();
        for (const box of range.getClientRects()) {
            boxes.push([element, box]);
            if (box.left < left - 1 || box.right > right + 1)
                faults.push(`${name(element)} spills`);
        }
        for (const { index, 0: word } of texts.currentNode.data.matchAll(/\\b[A-Za-z]{2,9}\\b/g)) {
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + word.length);
            if (range.getClientRects().length > 1) faults.push(`'${word}' is split`);
        }
        if (element.clientWidth && element.scrollWidth > element.clientWidth + 1)
            faults.push(`${name(element)} is cut`);
    }
    for (const [at, [one, a]] of boxes.entries())
        for (const [other, b] of boxes.slice(at + 1)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 4 && !one.contains(other) && !other.contains(one))
                faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    for (const whole of [document.documentElement, root])
        if (whole.scrollWidth > whole.clientWidth + 1) faults.push("it scrolls sideways");
    return faults;
}"""
_OUT_OF_SIGHT = """(selectors) => selectors.filter((selector) => {
    const box = document.querySelector(selector).getBoundingClientRect();
    const inside = box.top >= -1 && box.left >= -1;
    return !(inside && box.height && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1);
})"""


def layout_faults(page, *together):
    """By size of screen. All of `together` must be in sight with no scrolling."""
    found = {}
    for width, height in PORTRAIT + LANDSCAPE:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        hidden = [f"{one} is out of sight" for one in page.evaluate(_OUT_OF_SIGHT, together)]
        if faults := page.evaluate(_FAULTS) + hidden:
            found[width, height] = faults
    return found
