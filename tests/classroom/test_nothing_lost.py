"""Tabs, reloads, kills, stalls and sends, in any order: what was shown as saved is still there.

The pages and the database are the real ones. `Tab` stands in for outbox.js and the network.
"""

import re
from html import unescape
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from hypothesis.stateful import run_state_machine_as_test as run

from garden_engines import Getaway, Record, files
from garden_widgets.classroom import register, visit
from garden_widgets.kit.commands import RESENT
from garden_widgets.kit.ports import Host, ImmediateScheduler, StoreTrouble
from garden_widgets.table.model.kept import KeptGame, read
from garden_widgets.table.model.runner import GameRunner
from garden_widgets.table.model.ui_state import UiState
from garden_widgets.table.modes.play import PlayMode
from garden_widgets.table.shell.controller import Controller
from garden_widgets.teaching.model.work import read_work
from garden_widgets.teaching.notebook.script import read_script
from garden_widgets.teaching.screen.layout import LessonScreen
from garden_widgets.teaching.screen.page import show_page
from tests.games import ROOT
from tests.widgets.test_ports import PlainSurface

GAME = Getaway(tiles=3, players=["person", "person"], seed=1)
tabs = st.integers(0, 3)


class Tab:
    """A lesson and a game, for one student on one computer."""

    def __init__(self, student, storage, script):
        self.student, self.storage = student, storage
        self.stalled, self.alive, self.on_the_way, self.waiting = "", True, [], []
        store = visit.Visit(
            student.owner, "getaway", student.id, student.class_id, student.nickname
        )
        host, self.lesson, self.board = (
            Host(store, ImmediateScheduler()),
            PlainSurface(),
            PlainSurface(),
        )
        show_page(LessonScreen(lambda: script.lesson, host), self.lesson, script, None)
        self.table = Controller(
            self.board,
            host,
            UiState(hidden=frozenset({"chances", "moves", "race", "grid"})),
            lambda given: PlayMode(given, GameRunner(GAME, given, solves=False)),
        )
        self.table.autosave("source")
        self.table.refresh()
        self.key, self.box = None, ""
        self.look()
        for message in [*self.outbox]:
            self.send(self.lesson, message["do"], message["value"] | {RESENT: "1"}, message)

    @property
    def outbox(self):
        return self.storage.setdefault(self.lesson.regions["outbox"], [])

    def send(self, surface, command, value=None, stored=None):
        self.on_the_way.append((surface, command, value, stored))
        self.deliver()

    def submit(self, command, value, token):
        self.outbox.append({"do": command, "value": value, "token": token})
        self.send(self.lesson, command, value, self.outbox[-1])

    def deliver(self):
        while self.alive and self.stalled != "both ways" and self.on_the_way:
            surface, command, value, stored = self.on_the_way.pop(0)
            surface.press(command, value)
            self.waiting.append(stored)
        if self.alive and not self.stalled:
            self.look()

    def look(self):
        key, text = re.search(
            r'data-key="(reason.*?)".*?<textarea.*?>\n(.*?)</', self.lesson.html, re.S
        ).groups()
        if key != self.key:
            self.key, self.box = key, unescape(text)
        if not self.lesson.regions["unsaved"]:
            self.outbox[:] = [each for each in self.outbox if each not in self.waiting]
            self.waiting = []

    @property
    def shows_saved(self):
        failing = self.lesson.regions["unsaved"] or self.board.regions["unsaved"]
        return self.alive and not (self.stalled or self.on_the_way or self.waiting or failing)


class Classroom(RuleBasedStateMachine):
    script, is_full = None, False

    @initialize()
    def arrive(self):
        self.group, self.numbers = register.open_class(), count(101)
        self.students = [register.join(self.group) for _ in range(2)]
        self.computers = [{}, {}]
        self.typed, self.saved, self.games = (
            {each: set() for each in self.students} for _ in range(3)
        )
        self.tabs = [self.open(self.students[n // 3], n % 2) for n in range(4)]
        for tab in self.tabs:
            tab.lesson.press("predict", {"prediction": "1/2"})

    def open(self, student, computer):
        return Tab(student, self.computers[computer], self.script)

    @rule(tab=tabs, who=st.sampled_from([None, None, 0, 1]))
    def reload(self, tab, who):
        """Perhaps for whoever has sat down at that computer."""
        self.tabs[tab] = self.open(
            self.tabs[tab].student if who is None else self.students[who], tab % 2
        )

    @rule(tab=tabs)
    def kill(self, tab):
        self.tabs[tab].alive = False

    @rule(tab=tabs, how=st.sampled_from(["", "", "both ways", "replies"]))
    def stall(self, tab, how):
        self.tabs[tab].stalled = how
        self.tabs[tab].deliver()

    @rule(is_full=st.sampled_from([False, False, True]))
    def fill_the_disk(self, is_full):
        Classroom.is_full = is_full

    @rule(steps=st.integers(0, 1))
    def send_everyone(self, steps):
        position = Record(GAME, next(self.numbers)).then(
            "deal turtle rabbit", *["roll rabbit x"] * steps
        )
        register.push(self.group, "getaway", files.to_text(position))
        for n, tab in enumerate(self.tabs):
            if not tab.stalled:
                self.reload(n, None)

    @rule(tab=tabs)
    def type(self, tab):
        tab, word = self.tabs[tab], f"w{next(self.numbers)}."
        was, tab.box = tab.box, tab.box + word
        self.typed[tab.student].add(word)
        tab.submit("note", {"name": "reason", "was": was, "text": tab.box}, word)

    @rule(tab=tabs)
    def answer(self, tab):
        tab, text = self.tabs[tab], f"1/{next(self.numbers)}"
        self.typed[tab.student].add(text)
        tab.submit("check", {"question": "either", "either": text}, text)

    @rule(
        tab=tabs,
        choice=st.integers(0, 1),
        command=st.sampled_from(["", "", "", "new", "back", "undo"]),
    )
    def play(self, tab, choice, command):
        tab = self.tabs[tab]
        moves = re.findall(r'data-do="choose" data-value="(.*?)"', tab.board.regions["play"])
        press = ("choose", moves[choice % len(moves)]) if moves else ("chance",)
        tab.send(tab.board, *([command] if command else press))

    @invariant()
    def what_was_shown_as_saved_is_there(self):
        for tab in self.tabs:
            if tab.shows_saved:
                self.saved[tab.student] |= tokens(tab.box)
                if (session := tab.table.runner.session).begun:
                    self.games[tab.student].add(session.record())
        for student in self.students:
            found, games = self.stored(student)
            unsent = {m["token"] for c in self.computers for box in c.values() for m in box}
            assert (
                self.saved[student] | (self.typed[student] - unsent) <= found <= self.typed[student]
            )
            for game in self.games[student]:
                assert game in (
                    Record(g.game, g.seed, g.actions[: len(game.actions)]) for g in games
                )

    def stored(self, student):
        store = visit.Visit(student.owner)
        work = read_work(store.load("lesson", self.script.lesson.key).text)
        tries = [each.text for each in work.answer("either").tries]
        assert len(tries) == len(set(tries))
        games = [
            read(store.load("game", t).text, KeptGame).read() for t in store.topics("game", "")
        ]
        return {*tries, *tokens(work.notes.get("reason", ""))}, games

    def teardown(self):
        """Once each student is back at each computer, everything that they typed has arrived."""
        Classroom.is_full = False
        for student in getattr(self, "students", ()):
            for computer in 0, 1:
                self.open(student, computer)
            assert self.stored(student)[0] == self.typed[student]


def tokens(text):
    return set(re.findall(r"w\d+\.", text))


@pytest.mark.slow
def test_what_was_shown_as_saved_is_still_there_under_the_right_student(own_database):
    Classroom.script = read_script(ROOT / "notebooks/lessons/03-going-forward.ipynb")

    def unless_full(*given, write=visit.changed):
        if Classroom.is_full:
            raise StoreTrouble("The disk is full.")
        return write(*given)

    with patch.object(visit, "changed", unless_full):
        run(Classroom, settings=settings(max_examples=25, stateful_step_count=40))
