"""When a name that is on one phone may be taken by another, without asking the director."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tournaments.events.models import Phone


class Caller(NamedTuple):
    """What a laptop can tell about a request from the hall. A hosted site can tell none of it."""

    device: str = ""
    """The phone's own address."""
    site_address: str = ""
    """The laptop's, as the phone has it."""
    site_addresses: Sequence[str] = ()
    """All that the laptop has now."""

    def may_replace(self, phones: Sequence[Phone]) -> list[Phone]:
        """Those that are cut off, and this very phone in another of its browsers.

        Several names on one device are several phones behind one Wi-Fi extender.
        """
        names_on = Counter(phone.device for phone in phones)
        is_alone = self.device and names_on[self.device] == 1
        return [
            phone
            for phone in phones
            if self.is_cut_off(phone) or (is_alone and phone.device == self.device)
        ]

    def is_cut_off(self, phone: Phone) -> bool:
        """It knows the laptop by an address that the laptop no longer has."""
        is_known = phone.site_address and self.site_addresses
        return bool(is_known) and phone.site_address not in self.site_addresses


UNKNOWN_CALLER = Caller()
