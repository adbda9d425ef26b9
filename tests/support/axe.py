from axe_playwright_python.sync_playwright import Axe

AXE = Axe()
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(tab, state):
    # Without `resultTypes`, axe spends most of its time describing the elements that pass.
    options = {"runOnly": TAGS, "resultTypes": ["violations"]}
    found = AXE.run(tab.page, options=options).response["violations"]
    assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == [], state
