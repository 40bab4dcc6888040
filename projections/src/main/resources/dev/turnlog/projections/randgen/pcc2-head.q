% Planet advice from turnlog, as a script for PCC2. Run it in PCC2's console with
%     Load "planets.q"
% or from a shell with
%     c2script -G GAMEDIR -P PLAYER planets.q
% It builds, sets taxes and saves the game. Planets that you do not play are left alone.

% The lowest rate that brings the most money and leaves the natives at least this happy.
Sub Turnlog.TaxNatives(id, lowest)
  Local rate, best = 0, most = 0, collectable, income
  With Planet(id) Do
    collectable := Colonists * Cfg("NativeTaxRate") \ 100
    If Natives.Race$ = 6 Then collectable := 2 * collectable
    For rate := 1 To 100 Do
      SetNativeTax rate
      If Natives.Happy$ + Natives.Change$ < lowest Then Break
      income := Min(Natives.Tax.Income, collectable, Cfg("MaxPlanetaryIncome"))
      If income > most Then
        best := rate
        most := income
      EndIf
    Next
    SetNativeTax best
  EndWith
EndSub

Sub Turnlog.TaxColonists(id, lowest)
  Local rate, best = 0, most = 0
  With Planet(id) Do
    For rate := 1 To 100 Do
      SetColonistTax rate
      If Colonists.Happy$ + Colonists.Change$ < lowest Then Break
      If Colonists.Tax.Income > most Then
        best := rate
        most := Colonists.Tax.Income
      EndIf
    Next
    SetColonistTax best
  EndWith
EndSub

% cover: the defense posts to build before the 16th factory. A goal of 1000 is as many as possible.
% nativeTax: "growth", or a happiness to hold. colonistTax: a happiness to hold. "" leaves a tax as it is.
Sub Turnlog.Advise(id, cover, factoryGoal, mineGoal, defenseGoal, nativeTax, colonistTax)
  If Not Planet(id).Played Then Return
  With Planet(id) Do
    Factories.Want := factoryGoal
    Mines.Want := mineGoal
    If defenseGoal > 0 Then Defense.Want := defenseGoal
    If cover > 0 Then
      BuildFactories Max(0, 15 - Factories), "n"
      BuildDefense Max(0, cover - Defense), "n"
    EndIf
    BuildFactories Max(0, If(factoryGoal = 1000, Factories.Max, factoryGoal) - Factories), "n"
    BuildMines Max(0, mineGoal - Mines), "n"
    BuildDefense Max(0, defenseGoal - Defense), "n"

    If Natives > 0 And nativeTax <> "" Then
      If nativeTax <> "growth" Then
        Turnlog.TaxNatives id, Val(nativeTax)
      Else If Natives.Happy$ >= If(Natives.Race$ = 4, 90, 100) Then
        Turnlog.TaxNatives id, 70
      Else
        SetNativeTax 0
      EndIf
    EndIf
    If colonistTax <> "" Then Turnlog.TaxColonists id, Val(colonistTax)
  EndWith
EndSub

