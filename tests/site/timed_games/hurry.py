"""A game in which two seconds are all the time there is."""

from parlour import About, Decision, Finish, Game, action


class Hurry(Game):
    """Be quick."""

    about = About("Hurry", players=[2], seconds=1)

    def setup(self):
        return Turn(0)


class Turn(Decision):
    """{seat} must act."""

    @action()
    def act(self, g):
        return Finish([1, 0])
