"""The worked problems of dice and bags, as icepool poses them. Each makes its own dice, so nothing is cached."""

from icepool import Deck, Die, Reroll
from icepool.evaluator import LargestCountEvaluator


def die(sides: int) -> Die:
    return Die(range(1, sides + 1))


def coin() -> Die:
    return Die([0, 1])


def chance(event: Die):
    return event.probability(True)


def ill(tests: int):
    positives = lambda is_ill: tests @ Die({1: 95, 0: 5} if is_ill else {1: 5, 0: 95})
    given = lambda is_ill: positives(is_ill).map(lambda count: (is_ill, count == tests))
    return chance(Die({True: 1, False: 99}).map(given).map(lambda is_ill, is_seen: is_ill if is_seen else Reroll))


def monty_hall():
    opened = {1: [2, 3], 2: [3], 3: [2]}
    games = die(3).map(lambda car: Die([(car, door) for door in opened[car]]))
    return chance(games.map(lambda car, door: car == 2 if door == 3 else Reroll))


def polya():
    draw = lambda red, blue: Die({(red + 1, blue): red, (red, blue + 1): blue})
    return chance(Die([(1, 1)]).map(draw, repeat=9).marginals[0] == 3)


def hats():
    def hand_out(taken):
        free = [hat for hat in range(10) if not taken >> hat & 1]
        return -1 if taken < 0 else Die([-1 if hat == 10 - len(free) else taken | 1 << hat for hat in free])

    return chance(Die([0]).map(hand_out, repeat=10) > 0)


def wait(step, start, *dice):
    return Die([start]).mean_time_to_absorb(step, *dice)


def recent(stops):
    """The last three tosses, until they are one of `stops`."""
    return lambda seen, toss: seen if seen in stops else (seen + toss)[-3:]


def craps():
    def roll(point, total):
        if point == 0:
            return 1 if total in (7, 11) else -1 if total in (2, 3, 12) else total
        return point if abs(point) == 1 else 1 if total == point else -1 if total == 7 else point

    return Die([0]).map(roll, 2 @ die(6), repeat="inf").probability(1)


def between(values: Die, least: int, most: int):
    return chance(values.map(lambda it: least <= it <= most))


def first_given_second():
    second = lambda first: Die({(first, 1): 3 - first, (first, 0): 1 + first})
    return chance(Die({1: 3, 0: 2}).map(second).map(lambda first, last: first == 1 if last else Reroll))


PROBLEMS = {
    "bag=1..6&k=2&ask=sum=7": lambda: (2 @ die(6)).probability(7),
    "bag=1..6&k=2&ask=sum>=9+and+sum<=10": lambda: between(2 @ die(6), 9, 10),
    "bag=1..6&k=3&ask=sum>=9+and+sum<=10": lambda: between(3 @ die(6), 9, 10),
    "bag=1..6&k=2&ask=abs(draw(1)-draw(2))": lambda: abs(die(6) - die(6)).mean(),
    "bag=H,T;1..6&k=2&ask=draw(1)=H+and+draw(2)+mod+2=0": lambda: chance((coin() == 1) & (die(6) % 2 == 0)),
    "bag=1..6&k=3&ask=count(6)-(count(6)=0)": lambda: (3 @ (die(6) == 6)).map({0: -1}).mean(),
    "bag=orange:6,yellow:4&back=0&k=2&ask=count(orange)=2": lambda: Deck({1: 6, 0: 4}).deal(2).sum().probability(2),
    "bag=red:3,blue:2&back=0&k=2&ask=draw(1)=red&given=draw(2)=red": first_given_second,
    "bag=red:2,blue:1&back=0&k=10&ask=draws": lambda: Die([3]).map(lambda left: max(left - 1, 0), repeat=10).map(lambda left: 3 - left).mean(),
    "bag=red,blue&back=2&k=9&ask=count(red)=2": polya,
    "bag=girl,boy&k=2&ask=count(girl)=2&given=count(girl)>=1": lambda: (2 @ coin()).reroll([0], depth="inf").probability(2),
    **{
        "bag=positive:95,negative:5;positive:5,negative:95&names=ill,well&pick=1,99&ask=bag=ill"
        f"&k={tests}&given=count(positive)=draws": lambda tests=tests: ill(tests)
        for tests in (1, 2)
    },
    "bag=2,3;3;2&names=one,two,three&pick=1,1,1&k=1&ask=bag=two&given=last=3": monty_hall,
    "bag=H,T&k=10&ask=streak(H)>=3": lambda: Die([0]).map(lambda run, toss: 3 if run == 3 else (run + 1) * toss, coin(), repeat=10).probability(3),
    "bag=1..6&k=4&until=last=6&ask=draws": lambda: Die([(0, 0)]).map(lambda rolls, last, roll: (rolls, 6) if last == 6 else (rolls + 1, roll), die(6), repeat=4).marginals[0].mean(),
    "bag=H,T&k=3&until=last=H&ask=draw(3)=T": lambda: (3 @ coin()).probability(0),
    "bag=H,T&k=100&ask=count(H)>=40+and+count(H)<=60": lambda: between(100 @ coin(), 40, 60),
    "bag=1..6&k=100&ask=sum<=101": lambda: chance(100 @ die(6) <= 101),
    "bag=1..6&k=100&ask=sum=350": lambda: (100 @ die(6)).probability(350),
    "bag=1..13:4&back=0&k=5&ask=alike=3+and+different=2": lambda: Deck(range(13), times=4).deal(5).all_counts().probability((3, 2)),
    "bag=1..365&k=23&ask=alike>=2": lambda: chance(LargestCountEvaluator().evaluate(die(365).pool(23)) >= 2),
    "bag=1..10&back=0&k=10&ask=matches=0": hats,
    "bag=ace:4,other:48&back=0&k=inf&until=last=ace&ask=draws": lambda: wait(lambda left: Die({0: 4, left - 1: left - 4}) if left else 0, 52),
    "bag=H,T&k=inf&until=seen(H,T,H)&ask=draws": lambda: wait(recent(["HTH"]), "", Die(["H", "T"])),
    "bag=H,T&k=inf&until=seen(H,H,H)+or+seen(T,H,H)&ask=seen(T,H,H)": lambda: Die([""]).map(recent(["HHH", "THH"]), Die(["H", "T"]), repeat="inf").probability("THH"),
    "bag=1..50&k=inf&until=different=50&ask=draws": lambda: wait(lambda held: Die({held: held, held + 1: 50 - held}) if held < 50 else 50, 0),
    "bag=1:2,-1:1&k=inf&until=sum=2+or+sum=-1&ask=sum=2": lambda: Die([0]).map(lambda at, bet: at if at in (2, -1) else at + bet, Die({1: 2, -1: 1}), repeat="inf").probability(2),
    "bag=1..10&k=inf&until=sum>=17&ask=sum<=21": lambda: chance(Die([0]).map(lambda total, card: total + card * (total < 17), die(10), repeat="inf") <= 21),
    "bag=2:1,3:2,4:3,5:4,6:5,7:6,8:5,9:4,10:3,11:2,12:1&k=inf&until=draws=1+and+count(2,3,7,11,12)=1+or+draws>1"
    "+and+(last=7+or+last=draw(1))&ask=draws=1+and+count(7,11)=1+or+draws>1+and+last!=7": craps,
}
