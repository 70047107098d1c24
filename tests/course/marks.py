"""Show how each answer to a lesson's challenges is marked: `python -m tests.course.marks [LESSON ...]`."""

import sys

from voidnb.course.lessons import challenges_of, lesson_names

if __name__ == "__main__":
    for lesson in sys.argv[1:] or lesson_names():
        for number, challenge in enumerate(challenges_of(lesson), 1):
            print(f"\n{lesson} {number}: {challenge.title}")
            for answer in challenge.answer, *challenge.mistakes:
                print(f"  {challenge.label(answer)}: {challenge.judge(answer)!r}")
