"""Eight everyday jobs, each from an untidy workbook to its results, with Questions alone and at most ten decisions."""

import pytest

from app import file, workbook


def rows(text):
    def cell(typed):
        return int(typed) if typed.isdigit() and typed[0] != "0" else typed or None

    return [[cell(typed) for typed in line.split("|")] for line in text.strip("\n").split("\n")]


def exam(app):
    app.type("The share of the full marks that passes", "50 %")
    return {
        "Pupil name": ["Eve Ng", "Al Roe", "Di Cho", "Bea Lin", "Cy Ito"],
        "total": ["210", "200", "200", "150", "90"],
    }


def quiz(app):
    app.type("The right answer", "1 066")
    return {"Team name": ["Larks", "Owls", "Wrens"], "rank": ["1", "2", "3"], "total": ["27", "27", "20"]}


def sports_day(app):
    problem = app.page.locator(".problems")
    app.type("The event", "Welly wanging", problem).type("Which result wins", "highest", problem)
    app.type("The points for each place", "5, 3, 1")
    return {"House": ["Blue", "Red", "Green"], "points": ["12", "10", "5"]}


def fair(app):
    app.type("How many prizes each category has", "1")
    return {"Project title": ["Volcano", "Worms", "Kites"], "score": ["16.00", "15.00", "11.50"]}


def series(app):
    app.expect_text("Are these the same?")
    app.click("Take them as the same").type("How many results count", "2").type(
        "The points for each place", "10; 7,5; 5"
    )
    return {"Runner": ["Siân Roberts", "Tom Vey", "Una Hart"], "total": ["20", "17.5", "12.5"]}


def road_race(app):
    app.click("Keep such rows").type("The day of the race", "14 June 2026", app.page.locator(".problems"))
    return {"Name": ["Bo Lin", "", "Al Roe", "Cy Ito"], "age group": ["40-49", "", "30-39", "Under 20"]}


def league(app):
    app.type("The points for a win", "2")
    return {"team": ["Elm", "Oak", "Ash"], "points": ["2", "2", "1"]}


def intake(app):
    app.click("Put them in an order").click("Cara Wynn", "Record this")
    return {"Applicant No": ["A1", "A2", "A3", "A4"], "programme": ["Law", "Art", "law", "Art"]}


JOBS = {
    exam: (
        "A school exam",
        {
            "9A": "Year 9 mocks\n\nNo.|Pupil name|Maths|English|Art /50|Total\n1|Al Roe|80|75|45|200\n"
            "2|Bea Lin|60|50|40|150\n3|Cy Ito|abs|60|30|90\n|Average|70|61.7|38.3|146.7",
            "9B": "No.|Pupil name|English|Maths|Art /50|Total\n1|Di Cho|70|90|40|200\n2|Eve Ng|90|72|48|210",
            "Notes": "Papers are in room 4",
        },
    ),
    quiz: (
        "A quiz",
        {
            "Scores": "Tuesday quiz\nTeam name|Round 1|Round 2|Joker|Tiebreak\nOwls|8|7|Round 1|1100\n"
            "Larks|6|9|2|1060\nWrens|5|5||900",
            "Last round": "Team name|Round 3\nwrens|10\nOwls|4\nLarks|3",
        },
    ),
    sports_day: (
        "A sports day",
        {
            "Results": "Sports day 2026\n\nEvent|Pupil|House|Result\n100m|Al Roe|Red|13.2\n100m|Bo Lin|Blue|13.9\n"
            "100m|Cy Ito|Green|14.4\nLong jump|Di Cho|Red|3.10m\nLong jump|Eve Ng|Blue|3.45\n"
            "Long jump|Flo Day|Green|3.20\n"
            "Welly wanging|Gus Fox|Red|12\nWelly wanging|Hal Orr|Blue|12\nWelly wanging|Ivy Poe|Green|9"
        },
    ),
    fair: (
        "A judged fair",
        {
            "Form responses": "Timestamp|Your name|Project title|Method|Display\n2026-03-04 09:00|Ms Ito|Volcano|3|4\n"
            "2026-03-04 09:05|Ms Ito|Worms|8|8\n2026-03-04 09:09|Ms Ito|Kites|5|6\n"
            "2026-03-04 09:10|Mr Roe|Volcano|8|7\n"
            "2026-03-04 09:15|Mr Roe|Worms|7|7\n2026-03-04 09:20|Mr Roe|Kites|6|6\n2026-03-04 09:30|Ms Ito|Volcano|9|8"
        },
    ),
    series: (
        "A series of races",
        {
            "May": "May 5K\nPos|Runner|Time\n1|Siân Roberts|20:00\n2|Tom Vey|21:00\n3|Una Hart|22:00",
            "June": "Name|Chip time\nTom Vey|20:10\nUna Hart|20:40\nSiân Roberts|DNF",
            "July": "Pos|Runner|Time\n1|Sian Roberts|19:50\n2|Tom Vey|20:05\n3|Una Hart|21:30",
        },
    ),
    road_race: (
        "A road race",
        {
            "Entry list": "Bib|Name|Sex|Date of birth|Phone\n007|Al Roe|M|15/06/1986|07700 900001\n"
            "12|Bo Lin|F|14/06/1986|07700 900002\n31|Cy Ito|M|30/01/2009|07700 900003",
            "Finish": "Timing export\n\nRace No|Chip time\n12|0:35:02\n99|0:35:40\n7|0:36:10\n31|DNF",
        },
    ),
    league: (
        "A league",
        {
            "Points deductions": "Team|Points|Why\nAsh|3|Ineligible player",
            "Fixtures": "Date|Home team|Away team|Home score|Away score\n5/9/2026|Ash|Elm|2|1\n12/9/2026|Elm|Oak|0|0\n"
            "19/9/2026|Oak|Ash|1|3\n26/9/2026|Oak|Elm|2|2\n3/10/2026|Elm|Ash|P|P",
        },
    ),
    intake: (
        "An intake by choices",
        {
            "Courses": "Course|Places\nLaw|2\nArt|2",
            "Applications": "Intake 2027\nApplicant No|Name|Entrance score|Choice 1|Choice 2\nA1|Amy Holt|91|Law|Art\n"
            "A2|Bilal Aziz|85|Law|Art\nA3|Cara Wynn|85|law|Art\nA4|Dev Rao|70|Art|\nA5|Eli Fox|60|Art|Law",
        },
    ),
}


@pytest.mark.parametrize("job", JOBS, ids=lambda job: job.__name__)
def test_a_job_is_finished_and_the_command_agrees(app, placings, tmp_path, job):
    proposed, sheets = JOBS[job]
    book = workbook({name: rows(text) for name, text in sheets.items()})
    app.drop(file("My event.xlsx", book)).expect_text(proposed)
    wanted = job(app.click("That’s right"))
    app.accept_all()
    assert app.codes() == []
    assert {heading: app.column(heading) for heading in wanted} == wanted
    page = app.click("Next: hand out").save("Save the results page")
    assert app.decisions <= 10
    (tmp_path / "rules.toml").write_text(app.rules())
    (tmp_path / "My event.xlsx").write_bytes(book)
    placings("run", "rules.toml", "My event.xlsx", "-o", "page.html")
    assert (tmp_path / "page.html").read_bytes() == page
