# right n=6 solutions=4
def count(board, row):
    if row == len(board):
        return 1
    total = 0
    for col in range(len(board)):
        board[row] = col
        if all(board[r] != col and abs(board[r] - col) != row - r for r in range(row)):
            total += count(board, row + 1)
    return total
print(count([-1] * 6, 0))
