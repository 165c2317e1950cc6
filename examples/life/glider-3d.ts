// In Carter Bays' rule 5766, Conway's glider flies if it is two planes thick.
import { Point3D, RuleSet, World } from "parlour/life";

const bays = RuleSet.lifeLike({ survival: [5, 6, 7], birth: [6] });

const glider = World.empty(Point3D.at(0, 0, 0));
for (const z of [0, 1]) {
  glider.place(Point3D.at(1, 0, z)).place(Point3D.at(2, 1, z));
  for (const x of [0, 1, 2]) glider.place(Point3D.at(x, 2, z));
}

for (const generation of [0, 4]) {
  const cells: string[] = [];
  glider.after(generation, bays).eachLiveCell(({ x, y, z }) => cells.push(`${x},${y},${z}`));
  console.log(`${generation}: ${cells.sort().join(" ")}`);
}
