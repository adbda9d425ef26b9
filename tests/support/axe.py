from axe_playwright_python.sync_playwright import Axe

_SOURCE = Axe().axe_script
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Without `resultTypes`, axe spends most of its time describing the elements that pass. Its whole
# report would take as long again to bring out of the browser.
_VIOLATIONS = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(({html}) => [id, html]));
}"""


def assert_accessible(tab, state):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(f"{_SOURCE}\n;undefined")
    assert tab.page.evaluate(_VIOLATIONS, TAGS) == [], state
