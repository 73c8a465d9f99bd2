"""The page and the certificates in other languages, as a browser sets them."""

import re

from pages import PHONE, ROWS, column, cut_off, search, serious_faults, sheets
from playwright.sync_api import expect

RULES = """
title = "期末考试"
[rank]
name = "名次"
by = "总分 desc"
within = "班级"
[award]
name = "奖项"
tiers = [{ name = "一等奖", count = 1 }, { name = "二等奖", count = 1 }]
[output]
columns = ["名次", "姓名", "班级", "总分", "奖项"]
"""
TABLE = "姓名,班级,总分\n周岚,一班,247\n王　伟,一班,200\n买买提·艾力,一班,145\n陈欧阳娜娜,一班,99\n"


def test_a_chinese_page_finds_and_sorts_chinese_names(write, visit):
    page = visit(write(RULES, TABLE, "--language", "zh"), viewport=PHONE)
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    for typed, rank in [("王伟", "2"), ("一班 王伟", "2"), ("买买提•艾力", "3"), ("１４５", "3"), ("岚", "1")]:
        search(page).fill(typed)
        expect(column(page, 1)).to_have_text([rank])
    expect(page.get_by_role("status")).to_contain_text("在4条记录中找到1条。点击")
    search(page).fill("")
    page.get_by_label("排序方式").select_option(label="按姓名升序")
    expect(column(page, 1)).to_have_text(["4", "3", "2", "1"])
    page.get_by_role("button", name="周岚").click()
    expect(page.get_by_role("link", name="复制这条成绩的链接")).to_be_visible()
    assert cut_off(page) == [] and serious_faults(page) == []


def test_the_script_adds_no_english(write, visit):
    table = TABLE + "".join(f"生{at},,{at}\n" for at in range(150))
    path = write(RULES, table, "--language", "en-XA")
    page = visit(path)

    def english():
        said = page.evaluate(
            """() => [...document.querySelectorAll("body *:not(script)")].flatMap((it) => [
                ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
                it.ariaLabel, it.placeholder, it.title,
            ]).join(" ")"""
        )
        return re.findall("[A-Za-z]+", said)

    search(page).fill("生")
    page.get_by_label("班级", exact=True).select_option(value="(blank)")
    page.get_by_role("button", name="总分").click()
    page.locator(ROWS).first.click()
    expect(page.locator(".why")).to_be_visible()
    assert english() == []
    for entrant in ["周岚|一班", "无"]:
        page = visit(f"{path.as_uri()}#entrant={entrant}")
        assert english() == []


def test_a_chinese_certificate_is_set_as_a_letter_on_one_sheet(write, visit, tmp_path):
    page = visit(write(RULES, TABLE, "--language", "zh", "--format", "certificates"))
    text = page.locator(".text").first
    room, name, body = (it.first.bounding_box() for it in [text, text.locator("h2 span"), text.locator("p span")])
    issuer, date = (it.bounding_box() for it in text.locator(".signed span").all())
    size = text.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")
    assert abs(name["x"] - room["x"]) < 1 and abs(body["x"] - room["x"] - 2 * size) < 1
    assert issuer["y"] < date["y"] and abs(date["x"] + date["width"] - room["x"] - room["width"]) < 1
    assert text.locator("*").evaluate_all("(all) => all.every((it) => getComputedStyle(it).fontStyle == 'normal')")
    assert len(sheets(page, tmp_path)) == 2 and serious_faults(page) == []
