"""The rules to learn for, and the step that has been reached."""

from app.game.messages import Message
from app.web.components.fields import WholeNumberField
from app.web.components.rules_form import RulesForm


class LearnForm(RulesForm):
    class Meta:
        csrf = False  # This form only chooses what to show.

    step = WholeNumberField(Message("Step"), range(1, 5), default=1)
