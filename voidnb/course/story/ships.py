"""The ships of the running story. Each starts at (0, 0), heading north: a lesson places it with `.but`."""

from frozendict import frozendict

from voidnb.rules.ships import Officer, Ship, Weapon

BROADSIDE = ("port", "starboard")

VOW = Ship(
    "Ardent Vow",
    hull="frigate",
    side="Navy",
    speed=8,
    manoeuvrability=20,
    pilot=45,
    defence=3,
    resilience=12,
    max_wounds=14,
    crew=7,
    pools=frozendict(gunnery=9),
    weapons=(Weapon("Macrocannon", damage=13, ed=3, range=(4, 8, 12), arcs=BROADSIDE),),
)

US = VOW.name

REFITTED = VOW.but(
    hangar="small",
    weapons=(
        *VOW.weapons,
        Weapon("Prow lance", damage=12, ed=2, ap=3, range=(3, 6, 9), arcs=("fore",)),
        Weapon("Deck guns", damage=11, ed=2, range=(2, 4, 6), battery="secondary"),
        Weapon("Turrets", damage=7, ed=2, range=(1, 2, 2), point_defence=2),
    ),
)

OFFICERS = (
    Officer("Brandt", pilot=45),
    Officer("Kesh", pools=frozendict(gunnery=9)),
    Officer("Voss-9", pools=frozendict(tech=8)),
)

MARGIN = Ship(
    "Patient Margin",
    hull="transport",
    side="Navy",
    speed=4,
    manoeuvrability=-10,
    pilot=35,
    defence=2,
    resilience=11,
    max_wounds=16,
    crew=5,
)

GUTRIPPA = Ship(
    "Gutrippa",
    hull="raider",
    side="Orks",
    speed=9,
    manoeuvrability=10,
    pilot=35,
    defence=3,
    resilience=11,
    max_wounds=11,
    crew=6,
    pools=frozendict(boarding=8),
    weapons=(Weapon("Big gunz", damage=12, ed=3, range=(3, 6, 9), arcs=("fore", *BROADSIDE)),),
)

SKAB = GUTRIPPA.but(name="Skab")

IRON_MAW = Ship(
    "Iron Maw",
    hull="cruiser",
    side="Orks",
    speed=5,
    pilot=35,
    defence=2,
    resilience=14,
    max_wounds=24,
    crew=7,
    pools=frozendict(boarding=9),
    weapons=(
        Weapon("Heavy gunz", damage=14, ed=3, range=(4, 8, 12), arcs=BROADSIDE),
        Weapon("Torpedoes", damage=15, ed=3, range=(4, 8, 12), arcs=("fore",), ordnance=True),
    ),
)

RUST_MOTHER = Ship(
    "Rust Mother",
    hull="transport",
    side="Orks",
    speed=4,
    manoeuvrability=-10,
    pilot=30,
    defence=2,
    resilience=12,
    max_wounds=16,
    crew=6,
    hangar="medium",
    weapons=(Weapon("Flak", damage=7, ed=2, range=(1, 2, 2), point_defence=1),),
)

HULK = Ship("Target hulk", hull="transport", side="Targets", speed=0, defence=3, resilience=15, max_wounds=30)

# The GM's roster from another game, as a spreadsheet program might save it.
OLD_SHEET = """Ships of the Cinder Reach

Name;Hull;Side;Speed;Maneuverability;Pilot;X;Y;Heading;Morale
Ardent Vow;Frigate;Navy;8;+20;45;0;0;0;98
Patient Margin;Transport;Navy;4;-10;35;-2,5;-1;0;71
Gutrippa;Raider;Orks;9;+10;35;4;3,5;270;100"""
