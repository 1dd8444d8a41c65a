## Lessons

learn-title = ### 🎓 Lecciones
learn-choose = Elige una etapa
button-lesson = Lección: { $stage }
lesson-opening = Juega la apertura **{ $name }**: { $place }.
lesson-other-opening = ❌ { $played } no forma esa apertura. Prueba otra jugada.
lesson-stage-done = 🏅 Etapa completada: **{ $stage }**
lesson-ready = Ya puedes jugar una partida entera.
stage-name =
    { $stage ->
        [steps] Pasos
        [walls] Muros
        [jumps] Saltos
        [sealing] Siempre un camino
        [race] Correr o frenar
        [behind] A tu espalda
        [own-path] Tu propio camino
        [joining] Muros unidos
        [jump-trap] Cara a cara
        [patience] Paciencia
        [way-back] El camino de vuelta
        [gaps] Huecos estrechos
        [guard] Protege tu camino
       *[openings] Aperturas
    }
stage-idea =
    { $stage ->
        [steps] Toca una flecha para dar un paso. Gana el primer peón que llega al otro lado.
        [walls] Tu rival va delante. Toca Muro y luego un número para obligarle a dar un rodeo.
        [jumps] Salta un peón que esté junto al tuyo. Si detrás no hay paso, ve a uno de sus lados.
        [sealing] Un muro debe dejar a todos un camino a su meta, así que el rojo no está permitido.
        [race] Cuenta los pasos. Avanza si llegas antes y, si no, pon un muro.
        [behind] Un muro delante de tu peón también te frena. Uno detrás solo frena a tu rival.
        [own-path] El muro que más frena a tu rival puede costarte lo mismo. Cuenta los dos caminos.
        [joining] Un muro suelto se rodea enseguida. Une el tuyo a otro.
        [jump-trap] Si te pegas a tu rival, ganará un paso saltándote. Busca otra forma.
        [patience] Guarda el muro hasta que tu rival elija un camino, y entonces ciérralo.
        [way-back] Cierra el camino a tu espalda. Tu última ruta no se puede cortar, así que no tendrás que volver.
        [gaps] Ningún muro cabe en un hueco de una casilla. Toma el camino que no se puede cerrar.
        [guard] Tu rival tiene un muro fuerte. Pon el tuyo de modo que el suyo ya no quepa.
       *[openings] Los buenos jugadores empiezan con un plan. Estos son los más conocidos.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] salirse del camino más corto
        [race] seguir andando cuando hacía falta un muro
        [own-path] muros que cuestan lo mismo a quien los pone
        [joining] no ver un muro más fuerte
        [jump-trap] regalar un salto
        [patience] gastar muros demasiado pronto
        [way-back] dejar abierto el camino de vuelta
       *[guard] no prever el siguiente muro del rival
    }
reason-missed-win = { $mark } podía llegar ya a la meta.
reason-rival-wins = Ahora { $rival } llega a la meta.
reason-hurts-maker = Este muro alarga el camino de quien lo pone: en { $own } para { $mark }, y en { $rivals } para un rival.
reason-gives-jump = Este paso deja a { $rival } saltar a { $square }: dos pasos en un turno.
reason-sent-back = El camino de vuelta sigue abierto: el muro { $wall } puede hacer volver a { $mark } y alargar su camino en { $steps }.
reason-wall-comes = Puede seguir el muro { $wall }, que alarga en { $steps } el camino de { $mark }.
reason-wrong-way = Este paso no acerca a { $mark } a la meta.
reason-race-lost = { $mark } sigue andando con un muro en la mano, pero va detrás en la carrera. Pasos que faltan: { $own } contra { $rivals }, y el rival mueve antes.
reason-missed-wall = Había un muro que alarga en { $steps } el camino de { $rival }.
reason-weak-wall =
    { $steps ->
        [0] Este muro cuesta un turno y no frena a ningún rival.
       *[other] Este muro cuesta un turno, y al rival solo un paso.
    }
reason-spends-wall = { $mark } gasta un muro cuando bastaba un paso. Muros que quedan: { $own } contra { $rivals }.
mistake-title = ### 🩹 Una jugada que corregir
mistake-task = Eres { $mark }. **Busca algo mejor** que { $played }.
mistakes-none = Ahora no tienes errores que corregir. Salen de las partidas que terminas aquí.
mistakes-next = El próximo error vuelve { $when }.
button-my-mistakes = Mis errores
button-older-games = Partidas anteriores
