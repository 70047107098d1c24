"""What a decision is usually judged by. Lessons weigh their choices by these, and challenges mark by them."""

from .puzzles import Aim


def damage_to(name: str) -> Aim:
    return Aim(f"the Wounds that {name} ends with", lambda b: b[name].wounds)


def harm_to(name: str) -> Aim:
    """As `damage_to`, for a friend: the fewer the better."""
    return Aim(damage_to(name).what, damage_to(name).read, least=True)


def kill_of(*names: str) -> Aim:
    what = f"the chance of destroying {' or '.join(names)}"
    return Aim(what, lambda b: any(b[name].destroyed for name in names))


def loss_of(name: str) -> Aim:
    return Aim(f"the chance that {name} is destroyed", lambda b: b[name].destroyed, least=True)


def finding(name: str) -> Aim:
    return Aim(f"the chance that {name} is found", lambda b: not b[name].hidden)


def hiding(name: str) -> Aim:
    return Aim(f"the chance that {name} stays hidden", lambda b: b[name].hidden)


def escape_of(name: str) -> Aim:
    return Aim(f"the chance that {name} escapes", lambda b: b[name].escaped)
