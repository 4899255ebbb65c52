"""What a director would otherwise shout: the clock, the timetable and announcements."""
