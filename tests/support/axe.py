from axe_playwright_python.sync_playwright import Axe

AXE = Axe()
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(tab, state):
    found = AXE.run(tab.page, options={"runOnly": TAGS}).response["violations"]
    assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == [], state
