"""Model-written questions, as a family might ask them, each with the rules that answer it."""


def _read(text):
    rows = (line.rsplit("->", 1) for line in text.strip().splitlines())
    return {question.strip(): set(answers.split()) for question, answers in rows}


_BOTH_AGES = """
    skip -> must-move
    doubles -> must-move
    go backwards -> back-face
    what does the X mean -> x-face
    same tile -> track
    Who goes first? -> turns
    Can two animals be on the same space? -> track
    Do I have to move if I don't want to? -> must-move
    Can I move someone else's animal? -> one-die
    Do we use both dice? -> one-die
    What if both dice show the same animal? -> must-move
    What's the arrow for? -> back-face
    Can you go back from the start? -> not-behind-start
    How many people can play? -> cards
    Do I show my card to the others? -> secret-cards
    What if nobody has the animal that won? -> game-wins
    When is the game over? -> escape
    How do you win? -> goal escape
    How do we set it up? -> track
    There are two animals on my dice -> pair-face
    I rolled a cross -> x-face
"""
QUESTIONS = {
    "getaway": _read(f"{_BOTH_AGES}Do you need an exact roll to finish? -> escape"),
    "getaway-6plus": _read(
        _BOTH_AGES
        + """When do we turn a tile over? -> flip
        Does the start tile flip? -> flip
        Two tiles flipped at once, which one first? -> chain
        What does the lettuce do? -> lettuce
        Where can I put the lettuce? -> lettuce lettuce-place
        What is the bush for? -> bush
        Can I reroll just one die? -> bush-roll
        Where does the trampoline go? -> trampoline
        Does the skateboard bounce on the trampoline? -> skateboard
        Who gets the skatebord? -> skateboard
        Can you bounce onto the gate? -> bounce
        Can the skateboard go past the gate? -> skate-out
        The tile has a red dice on it -> die-tile"""
    ),
    "apple-go": _read("""
        Who goes first? -> turns
        skip -> nothing-laid
        go backwards -> snail-back lay
        How do we win? -> goal apple
        What do the dots mean? -> roll
        I rolled a snail -> snail-face
        Can the worm cross itself? -> lay
        Can the worm go over a log? -> fit
        Can we go off the edge? -> fit
        Do I have to use all my cards? -> any-order
        What if none of my cards fit? -> nothing-laid
        Can I save a card for next turn? -> used
        We ran out of cards -> reshuffle
        The worm is stuck -> dead-end
        Whose left is it? -> turning
        Can I use a snail card and a worm card in the same turn? -> snail-back
        How many steps does the snail need? -> snail-way
        Can the snail go behind the start? -> back-together
        Can I play alone? -> turns
        How do we set up? -> set-up
        obstacles -> fit
    """),
    "arboretum": _read("""
        Who goes first? -> turns
        skip -> turns
        How many cards do we start with? -> deal
        How many species for 3 players? -> deal
        Can I take from my own discard pile? -> one-by-one
        Can I pick up from someone else's discards? -> draw
        Can we look through the discards? -> open-discards
        Can I place a card diagonally? -> plant
        Can I move a tree I already planted? -> plant
        When does the game end? -> last-turn
        Who gets to score the oaks? -> right
        What if nobody has any maples in their hand? -> tied-right
        Does a 1 beat an 8? -> one-cancels-eight
        Can a path skip numbers? -> path
        Can a path have different trees in it? -> path
        Can I use a card in two paths? -> best-path
        How do you count points? -> length
        Bonus for all the same colour -> pure
        What is an eight worth? -> to-eight
        We got the same score -> tie-break
        What is the hand limit? -> discard
    """),
}

UNTUNED = {
    "getaway": _read("""
        My daughter rolled two turtles, does it go two? -> must-move
        Is it OK to help the hedgehog when I'm the rabbit? -> one-die
        Does the turtle get sent home if I land on it? -> track
        yellow has a big black X -> x-face
        Can I make my brother's animal go back? -> back-face
        We're only two, do we take some animals out? -> track cards
        Dad moved my animal into the gate, who won? -> escape
        Which way round do we take turns? -> turns
        Neither dice is any good for me -> must-move one-die
        Should everyone know which animal I am? -> secret-cards
    """),
    "getaway-6plus": _read("""
        All the animals have left a tile, now what? -> flip
        How does my animal get off the lettuce? -> lettuce
        Can I save the bush for later? -> bush bush-roll
        Do you bounce if you're moved back onto the trampoline? -> trampoline
        Does the skateboard go back two as well? -> skateboard
        We have one garden tile left over -> track
        If an animal goes back on a flipped tile does it happen again? -> flip
        The tile made me roll yellow and I got the X -> die-tile
        Can two animals eat at the same time? -> lettuce-place
        When does the trampoline go back in the box? -> trampoline
    """),
    "apple-go": _read("""
        I got three dots, what now? -> roll
        Is the worm allowed on the bench? -> fit
        Does the snail have to go round the logs? -> snail-way
        What do I do with the cards I didn't play? -> used
        There's nothing left to draw from -> reshuffle short-draw
        Can I tell my son which card to play? -> turns
        What's the card with the snail on it? -> snail-back
        The snail got to the end, did we lose? -> snail-way goal
        Does the new card go on the head or next to it? -> lay
        I'd rather not put down this left turn -> any-order
    """),
    "arboretum": _read("""
        Do the numbers need to be one after another? -> path
        Can I take two cards off the same discard pile? -> draw
        Me and Mum both have 9 in willows -> tied-right
        I have a great path but none of that tree in my hand -> right tied-right
        Does everyone get another go when the deck is gone? -> last-turn
        Can I put a tree on top of another one? -> plant
        How long does a one-colour path need to be for extra? -> pure
        Do we use all the cards with two people? -> deal
        Can I score two oak paths? -> best-path
        Is there anything for beginning at one? -> from-one
    """),
}
"""Written after the search was tuned. Tuning it to these would spoil them as a measure."""
