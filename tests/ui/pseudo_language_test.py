#!/usr/bin/env python3
"""Shows that the pseudo-language's check can fail, and passes what it should. Usage: pseudo_language_test.py PROGRAM"""

import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from pseudo_language import Checker, play, translate  # noqa: E402

PROGRAM = sys.argv.pop()


class PseudoLanguage(unittest.TestCase):
    def test_is_a_third_longer_and_keeps_placeholders(self) -> None:
        self.assertEqual(translate("Launch"), "Ĺáúúñçĥĥ")
        self.assertRegex(translate("We knew {last-fallen} well."), r"^[^a-zA-Z]+ \{last-fallen\} [^a-zA-Z]+$")

    def test_tells_english_from_names(self) -> None:
        checker = Checker([{"msgid": "Launch"}, {"msgid": "The fuel and the crew of {name}"}], ["my fuel"])
        for text in ["Launch", "Ĺáúúñçĥĥ · Launch", "Ťĥé fuel.", "Ťĥé {name}"]:
            self.assertTrue(list(checker.faults_in(text)), text)
        for text in ["Paris", "Bosnia and Herzegovina", "Ťĥé my fuel", "~/fuel/crew.xml", "12:00"]:
            self.assertEqual(list(checker.faults_in(text)), [], text)

    def test_finds_each_kind_of_fault_in_the_game(self) -> None:
        def faulty(message: str) -> str:
            return {"Scenarios": "", "Settings": "Šéť {nothing}"}.get(message, translate(message))

        with tempfile.TemporaryDirectory() as folder:
            script = Path(folder) / "faults.txt"
            # The name of a file that cannot be read is shown verbatim.
            script.write_text("# before: echo x >'data/longwatch/no fuel.lwsave'\n"
                              'expect "Scenarios"\nclick "Load game"\n')
            faults = "\n".join(play(PROGRAM, script, [], faulty))
        self.assertIn('faults.txt:2: "Scenarios": it is not in the catalogue', faults)
        self.assertIn("{nothing} is not filled in", faults)
        self.assertIn("'no fuel' is English", faults)
        self.assertNotIn("a script failed", faults)


if __name__ == "__main__":
    unittest.main()
