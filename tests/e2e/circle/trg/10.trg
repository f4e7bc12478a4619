#1000
Greeting~
2 g 100
~
#5 is not a trigger
%echo% Ahoy.
~
$~
