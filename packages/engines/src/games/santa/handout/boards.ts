/** The text of board1.txt: 8 by 8, three students and a station in each corner (S10). */
export const board1: string = "8 8\nAndi Maxi Kim Alex\n1,1,2\n1,8,2\n8,1,2\n8,8,2\n";

/** The text of board2.txt: 5 by 5, four students and a station in the middle of each side (S10). */
export const board2: string = "5 5\nMum Dad Grandpa Grandma Me\n1,3,2\n3,1,2\n3,5,2\n5,3,2\n";

/** The text of board3.txt: 3 by 3, two students and stations in two opposite corners (S10). */
export const board3: string = "3 3\nMia Oscar Ali\n1,1,2\n3,3,2\n";
