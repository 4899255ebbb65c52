"""The room's pages: the clock, the timetable, announcements and calls."""
