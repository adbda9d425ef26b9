"""The rules to keep practising under."""

from app.game.messages import Message
from app.web.components.fields import WholeNumberField
from app.web.components.rules_form import RulesForm

SETS = range(1_000_000)


class MoreForm(RulesForm):
    class Meta:
        csrf = False  # This form only chooses what to show.

    seed = WholeNumberField(Message("Set number"), SETS, default=1)
