// A case for Mastermind, in millimetres. It has not been printed yet: measure your parts first.

part = "both"; // [base, lid, both]

/* [Box] */
wall = 2.4;
inner_height = 42;
margin = 10;
clearance = 0.4;

/* [M3 screws] */
thread_hole = 2.6;
free_hole = 3.3;
post = 7;

/* [Keypad] */
keypad = [70, 77];
ribbon_slot = [24, 4];

/* [LCD] */
lcd_board = [80, 36];
lcd_window = [71.3, 24.3];
lcd_holes = [75, 31];
lcd_standoff = 6;

/* [Speaker] */
speaker = 40;

/* [UNO] */
uno_standoff = 5;

/* [Hidden] */
$fn = 32;
overlap = 0.01;
uno = [68.6, 53.3, 1.6];
// From the corner by the power jack.
uno_holes = [[14, 2.5], [15.2, 50.8], [66, 7.6], [66, 35.6]];
// The middle, width and height of the USB socket and of the power jack.
uno_sockets = [[38.1, 13, 12], [7.6, 10, 12]];

inner = [
  max(keypad.x + speaker + margin, lcd_board.x, uno.x) + 2 * margin,
  max(keypad.y, speaker) + lcd_board.y + 3 * margin
];
keypad_at = [margin, margin];
lcd_at = [inner.x / 2, inner.y - margin - lcd_board.y / 2];
speaker_at = [inner.x - margin - speaker / 2, margin + max(keypad.y, speaker) / 2];
uno_at = [1, 2 * margin];

module slab(height) {
  linear_extrude(height) offset(wall) square(inner);
}

module screw_post(height, width = post) {
  difference() {
    translate([0, 0, -overlap]) cylinder(d = width, h = height + overlap);
    cylinder(d = thread_hole, h = height + 1);
  }
}

module at_corners(size) {
  for (x = [-1, 1], y = [-1, 1]) translate([x * size.x / 2, y * size.y / 2]) children();
}

// The posts reach a little into the walls, which hold them.
module at_lid_screws() {
  translate(inner / 2) at_corners(inner - [post - 1, post - 1]) children();
}

module base() {
  difference() {
    translate([0, 0, -wall]) slab(wall + inner_height);
    cube([inner.x, inner.y, inner_height + 1]);
    for (socket = uno_sockets)
      translate([-wall - 1, uno_at.y + socket[0] - socket[1] / 2 - clearance, uno_standoff + uno.z - clearance])
        cube([wall + 2, socket[1] + 2 * clearance, socket[2] + 2 * clearance]);
  }
  at_lid_screws() screw_post(inner_height);
  for (hole = uno_holes) translate(uno_at + hole) screw_post(uno_standoff, post - 1.5);
}

// Its inside is up, as it is printed, so left and right are swapped.
module lid() {
  translate([inner.x, 0]) mirror([1, 0, 0]) {
    translate([0, 0, -wall]) linear_extrude(wall) difference() {
      offset(wall) square(inner);
      at_lid_screws() circle(d = free_hole);
      translate(lcd_at) offset(delta = clearance) square(lcd_window, center = true);
      translate(keypad_at + [keypad.x / 2, -ribbon_slot.y / 2]) square(ribbon_slot, center = true);
      translate(speaker_at) for (radius = [5 : 5 : speaker / 2 - 4], step = [1 : radius])
        rotate(360 * step / radius) translate([radius, 0]) circle(d = 2.5);
    }
    translate(lcd_at) at_corners(lcd_holes) screw_post(lcd_standoff, post - 2);
    translate([speaker_at.x, speaker_at.y, -overlap]) linear_extrude(3) difference() {
      circle(d = speaker + 2 * clearance + wall);
      circle(d = speaker + 2 * clearance);
    }
  }
}

translate([0, 0, wall]) {
  if (part != "lid") base();
  if (part != "base") translate([part == "both" ? inner.x + 2 * margin : 0, 0]) lid();
}
