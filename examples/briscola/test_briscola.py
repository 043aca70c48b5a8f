from paizhuo import check_game


def test_briscola():
    check_game("briscola")
