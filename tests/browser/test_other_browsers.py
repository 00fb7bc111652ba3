"""A whole fight on a map in Firefox, and in Safari if ESTOC_SAFARI is set.

Selenium drives the browsers that people have, where Playwright needs builds of its own.
"""

import asyncio
import os
import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.map_page import COURTYARD, TO_PIXELS, ambush
from tests.support.fights import begin
from tests.support.programs import program

# Foundry 14 can move the panel into another window, where Firefox gives its elements that window's classes.
MOVE_TO_ANOTHER_WINDOW = """
    const frame = document.body.appendChild(document.createElement("iframe"));
    frame.style = "position: fixed; inset: 0; width: 100%; height: 100%";
    const { head, body } = frame.contentDocument;
    head.append(...[...document.querySelectorAll("link[rel=stylesheet]")].map((each) => each.cloneNode()));
    body.append(document.getElementById("table"));
    return frame;
"""


@pytest.fixture(params=["firefox", *(["safari"] if os.environ.get("ESTOC_SAFARI") else [])])
def driver(request):
    if request.param == "safari":
        made = webdriver.Safari()
    else:
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        options.binary_location = shutil.which("firefox-esr") or program("firefox")
        made = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    with made:
        made.set_window_size(1280, 900)
        yield made


def wait(driver, condition):
    return WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException]).until(condition)


def find(driver, selector):
    return wait(driver, lambda _: driver.find_elements(By.CSS_SELECTOR, selector))[0]


def attack_by_the_map(driver):
    find(driver, ".mark-area")
    world = find(driver, ".map-world")
    x, y = driver.execute_script(f"return ({TO_PIXELS})(...arguments)", world, [6.5, 4.5])
    mouse = ActionBuilder(driver)
    mouse.pointer_action.move_to_location(round(x), round(y)).click()
    mouse.perform()
    wait(driver, lambda _: "Garde 1" in find(driver, ".map-bar").text)
    find(driver, ".mark-arrow")
    words = find(driver, ".own-words")
    find(driver, "[data-action=attaque]").click()
    wait(driver, staleness_of(words))


def click_to_the_end(driver):
    def step(_):
        if driver.find_elements(By.CSS_SELECTOR, ".outcome"):
            return True
        ready = ".skip, .menu[aria-busy=false] :is(.choice:enabled, .option)"
        driver.execute_script("document.querySelector(arguments[0])?.click()", ready)
        return False

    WebDriverWait(driver, 120, 0.1).until(step)


async def test_a_fight_on_a_map_is_played_to_its_end(local, driver):
    gm = await local.gm()
    hero, *guards = ambush()
    hero["sheet"]["pv"] = 30
    fight = await begin(gm, hero, *guards, map=COURTYARD, settings={"pace": 0})
    link = (await gm.request("invite", role="player", owns=["aude"]))["link"]

    def play():
        driver.get(link)
        attack_by_the_map(driver)
        driver.switch_to.frame(driver.execute_script(MOVE_TO_ANOTHER_WINDOW))
        click_to_the_end(driver)
        find(driver, ".event-exchange")
        tokens = driver.find_elements(By.CSS_SELECTOR, "[data-token]")
        return {each.get_dom_attribute("data-token"): each.get_dom_attribute("data-at") for each in tokens}

    shown = await asyncio.to_thread(play)
    await fight.until(lambda view: view["outcome"])
    assert fight.view["round"] > 1
    standing = {who: each["at"] for who, each in fight.view["fighters"].items() if each["status"] == "active"}
    assert standing
    assert {who: shown[who] for who in standing} == {who: f"{x},{y}" for who, (x, y) in standing.items()}
