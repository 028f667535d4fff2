"""The teacher, with no browser."""

import asyncio

from tests.visitor import Visitor
from tests.widgets.teaching.student import words


class Teacher(Visitor):
    async def new_class(self, server, name=""):
        first = (await self.get(server.teacher)).address
        opened = await self.post(first, do="new", name=name)
        self.page, self.code = opened.address, opened.text.split('class="code">')[1][:5]
        return self

    async def students(self, count):
        return [await Visitor(self.url).join(self.code) for _ in range(count)]

    async def sees(self, wanted, address=""):
        """The page's text, once it has those words."""
        async with asyncio.timeout(30):
            while wanted not in (text := words((await self.get(self.page + address)).text)):
                await asyncio.sleep(0.1)
        return text
