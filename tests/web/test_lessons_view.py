from playwright.sync_api import expect

from lesson_tasks import SHOUT, admit

MARKUP = "<img src=x onerror=alert(1)> Breathe."


def test_a_lesson_opens_to_its_evidence_and_its_weight_over_time(visit, memory):
    lesson_id = admit(memory).id
    admit(memory, MARKUP, solve=lambda *_: 1 / 0)
    for _ in range(20):
        memory.lessons.report([lesson_id], 0)
        memory.lessons.report([], 1)
    first, *_, last = (f"{each.weight:.2f}" for each in memory.lessons.explain(lesson_id).weights)
    page = visit("Lessons")
    kept, refused = page.locator(".row").first, page.locator(".row").last

    kept.get_by_text(SHOUT).click()
    refused.get_by_text(MARKUP).click()

    expect(kept).to_contain_text("helped on 4 of 4 tasks")
    expect(kept.locator("tbody tr").first.locator(".scored")).to_have_text(list("0011"))
    expect(kept.locator("figcaption span")).to_contain_text([first, last])
    expect(refused.locator(".failed").first).to_contain_text("ZeroDivisionError")
    expect(page.locator(".audit")).to_contain_text("verifies")
