# What the scripts of every page, and of a problem's, say.

server-lost = Сервер не отвечает. Работает ли ещё doska serve?

draft-not-kept = Браузер не может сохранить черновик. Скопируйте его, прежде чем уйти.
replace-code = Заменить код в редакторе?

leave-editor = Чтобы выйти из редактора, нажмите Escape, затем Tab.

running-here = Выполняется в браузере…
sending-code = Отправка…

python-loading = Python загружается…
python-ready = Python готов
python-on-server = Python на сервере

nothing-found = Ничего не найдено.

text-copied = Скопировано

editor-find = Найти
editor-replacement = Замена
editor-next = дальше
editor-previous = назад
editor-all = все
editor-match-case = с учётом регистра
editor-regexp = регулярное выражение
editor-by-word = слово целиком
editor-replace = заменить
editor-replace-all = заменить все
editor-close = закрыть
editor-go-to-line = К строке
editor-go = перейти
editor-completions = Подсказки

server-awaited = Сервер не отвечает. Отправка сохранена; ждём сервер…
signed-out-elsewhere = Вы вышли в другой вкладке, поэтому эта страница закрыта и ничего не отправляет.
