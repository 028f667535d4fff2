"""Who holds a token. While the database gives trouble, its last answers stand, so pages go on."""

import secrets
from collections.abc import Callable, Hashable
from contextlib import suppress
from time import time
from typing import TypeVar, cast

from garden_widgets.classroom import register
from garden_widgets.kit.ports import StoreTrouble

T = TypeVar("T")


class People:
    def __init__(self) -> None:
        self._answers: dict[Hashable, object] = {}
        self._signed_in_until: dict[str, float] = {}

    def student(self, token: str) -> register.Student | None:
        return self._ask(register.student_with_token, token)

    def class_of(self, student: register.Student) -> register.Class | None:
        return self.class_numbered(student.class_id)

    def class_numbered(self, number: int) -> register.Class | None:
        return self._ask(register.class_numbered, number)

    def current_class(self) -> register.Class | None:
        return self._ask(register.current_class)

    def is_teacher(self, token: str) -> bool:
        if token in self._signed_in_until:
            return time() < self._signed_in_until[token]
        return bool(token) and self._ask(register.is_teacher, token)

    def sign_in(self) -> str:
        token = secrets.token_hex(16)
        self._signed_in_until[token] = time() + register.SIGNED_IN_FOR
        with suppress(StoreTrouble):
            register.sign_in(token)
        return token

    def sign_out(self, token: str) -> None:
        if self.is_teacher(token):
            self._signed_in_until[token] = 0
            with suppress(StoreTrouble):
                register.sign_out(token)

    def _ask(self, read: Callable[..., T], *key: Hashable) -> T:
        try:
            answer = read(*key)
        except StoreTrouble:
            if (read, key) not in self._answers:
                raise
            return cast("T", self._answers[read, key])
        self._answers.pop((read, key), None)
        if answer:  # Or anyone could fill the memory with made-up tokens.
            self._answers[read, key] = answer
        return answer
