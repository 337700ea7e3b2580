"""Every route that the page has wherever it runs."""

from ludolux.api import library, records, rules, setup

ROUTES = [*setup.routes, *library.routes, *records.routes, *rules.routes]
