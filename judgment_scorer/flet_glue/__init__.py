"""Every use of Flet's private names and wire protocol. ``docs/architecture.md`` lists what each buys."""
