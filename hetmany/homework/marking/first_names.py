"""First names that are common in Polish schools, in small letters and with no accents."""

_NAMES = """
ada adam adrian adriana adrianna agata agnieszka ala alan albert aleks aleksander aleksandra alex
alicja alina amelia anastasiia anastazja andrii andrzej aneta angelika ania aniela anita anna antek
antoni antonina apolonia arek arkadiusz artem artur asia barbara bartek bartlomiej bartosz basia
beata bianka blanka blazej bogdan bohdan borys bruno cecylia celina cezary cyprian dagmara damian
daniel danuta danylo darek daria dariusz dawid denys diana dmytro dominik dominika dorota edward
edyta ela eliza elzbieta emil emilia eryk ewa ewelina fabian filip franciszek franek gabriel
gabriela gosia gracjan grzegorz gustaw hania hanna helena henryk hubert iga ignacy igor ilona inga
irena iryna ivan iwo iwona iza izabela jacek jadwiga jagoda jakub jan janek janina janusz jaroslaw
jedrzej jeremi jerzy joanna jola jolanta jozef julia julian julita juliusz julka justyna kacper
kaja kajetan kalina kamil kamila karina karol karolina kasia katarzyna kateryna kazimierz kinga
klara klaudia konrad konstanty kordian kornel kornelia krystian krystyna krzysiek krzysztof ksawery
kuba laura lena leon leszek lidia liliana liwia lucja lukasz maciej maciek magda magdalena maja
maks maksym maksymilian malgorzata malwina marcel marcelina marcin marek maria marianna mariia
marika mariusz marlena marta martyna marysia mateusz matylda melania michal michalina mieszko
mikolaj milan milena milosz monika mykola nadia natalia natan nataniel natasza nazar nela nicola
nikodem nikola nina norbert oksana ola olaf olek oleksandr oleksandra olena olga olivia oliwia
oliwier oskar patrycja patryk paula paulina pawel piotr piotrek pola przemek przemyslaw radek
radoslaw rafal remigiusz renata robert roksana roman roza rozalia ryszard sandra sara sebastian
slawomir sofiia sonia stanislaw staszek stefan stefania sylwia szymon tadeusz teresa tobiasz tola
tomasz tomek tymon tymoteusz urszula viktoriia vladyslav waldemar weronika wiktor wiktoria witold
wladyslaw wojciech wojtek yuliia zaneta zbigniew zofia zosia zuzanna zuzia
"""
FIRST_NAMES = frozenset(_NAMES.split())
