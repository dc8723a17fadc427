# wrong_solution n=3
def safe(board, row, col):
    for r in range(row):
        for c in (col, col - (row - r), col + (row - r)):
            if 0 <= c < len(board) and board[r][c] == 1:
                return False
    return True


def solve(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if safe(board, row, col):
            board[row][col] = 1
            if solve(board, row + 1):
                return True
            board[row][col] = 0
    return False


if __name__ == "__main__":
    size = int(input("Podaj N: "))
    board = [[0] * size for _ in range(size)]
    solve(board, 0)
    for line in board:
        print(*line)
