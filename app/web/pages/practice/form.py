"""The rules to keep practising under."""

from app.messages import Message
from app.web.shared.fields import WholeNumberField
from app.web.shared.rules_form import RulesForm

SETS = range(1_000_000)


class MoreForm(RulesForm):
    class Meta:
        csrf = False  # This form only chooses what to show.

    seed = WholeNumberField(Message("Set number"), SETS, default=1)
