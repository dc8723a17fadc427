"""Material to take away from the screen: pictures for slides, and worksheets to print."""
