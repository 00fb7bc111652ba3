touches: 3
garde: 2
