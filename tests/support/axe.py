from axe_playwright_python.sync_playwright import Axe

AXE = Axe()
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(tab, state, rules=TAGS):
    # Without `resultTypes`, axe spends most of its time describing the elements that pass.
    options = {"runOnly": rules, "resultTypes": ["violations"]}
    found = AXE.run(tab.page, options=options).response["violations"]
    assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == [], state


def assert_accessible_in_both_themes(tab, state):
    """The dark theme changes only colours, so only the rules about colour are checked again."""
    assert_accessible(tab, state)
    tab.page.emulate_media(color_scheme="dark")
    assert_accessible(tab, f"{state}, in the dark", ["color-contrast", "link-in-text-block"])
    tab.page.emulate_media(color_scheme="light")
