## Projects

open-sample = 샘플로 새 프로젝트 만들기
open-of-site = 이 사이트의 프로젝트로 새로 만들기
opened = { $name }: 새 프로젝트로 열었습니다.
    .back = 이전 프로젝트
    .unsaved = { $name } 열기 완료. 이전 프로젝트는 저장하지 못했으며, 실행 취소하면 되돌아옵니다.
save-of-site = 사이트의 프로젝트
    .help = 처음 수정하는 순간부터 내 사본이 이 브라우저에 자동 저장됩니다.
site-project-changed = 이 사이트의 프로젝트에 새 버전이 올라왔습니다. 내 프로젝트는 그대로입니다.
autosave-failed = 브라우저 저장 공간이 막혀 있거나 가득 차서 변경 내용이 저장되지 않습니다.
autosave-unreadable = 마지막 프로젝트를 열 수 없습니다. 이전 자동 저장본과 함께 ‘모든 프로젝트’에 그대로 보관되어 있습니다. { $cause }
tabs-followed = 다른 탭에서 이 프로젝트를 수정해 그 내용을 불러왔습니다.
tabs-parted = 다른 탭이 ‘{ $name }’ 프로젝트를 먼저 저장했습니다. 그 내용은 그대로 두고, 이 탭의 작업은 ‘{ $copy }’ 프로젝트로 이어집니다.
tabs-erased = 다른 탭에서 ‘{ $name }’ 프로젝트를 영구 삭제했습니다. 이 탭의 작업은 ‘{ $copy }’ 프로젝트로 이어집니다.
crash = Ballast 내부 오류로 멈췄습니다. 만일을 위해 프로젝트를 내려받은 뒤, 새로 고침하면 마지막 자동 저장본에서 이어집니다.
    .download = 프로젝트 내려받기
library = 이 브라우저의 프로젝트
    .button = 모든 프로젝트…
    .help = 브라우저의 사이트 데이터를 지우면 함께 사라지므로 중요한 프로젝트는 내려받아 두세요.
library-empty = 아직 저장된 프로젝트가 없습니다. 열려 있는 프로젝트는 처음 수정할 때부터 저장됩니다.
library-facts = { $time } 저장 · { $size }kB
    .made = { $time } 생성
    .site = { $site } 사이트
library-open = 열기
library-is-open = 열려 있음
library-earlier = 이전 자동 저장본
    .help = 별도의 프로젝트로 열리므로 그 뒤의 작업도 그대로 남습니다.
    .none = 아직 없습니다. 방문할 때마다 처음 수정하는 순간에, 그 뒤로는 5분마다 하나씩 보관합니다.
library-delete = 삭제
library-deleted = 삭제한 프로젝트 ({ $days }일간 보관)
library-deleted-one = ‘{ $name }’ 프로젝트를 삭제했습니다.
library-bring-back = 복원
library-erase = 영구 삭제
    .again = 한 번 더 누르면 영구 삭제
library-unavailable = 브라우저 저장 공간이 막혀 있거나 가득 찼습니다.
library-unreadable = 열 수 없어 그대로 보관합니다. 내려받거나 이전 자동 저장본을 열어 보세요. { $cause }
library-unsaved = 열려 있는 프로젝트가 저장되지 않았습니다. 파일로 저장하거나, 삭제한 프로젝트를 영구 삭제해 공간을 확보하세요.

## Sharing

share = 공유
    .title = 프로젝트 공유
    .help = 링크, 파일, 변경 보고서로 공유합니다.
share-link = 링크
    .help = 프로젝트 전체와 지금 보는 화면 그대로가 링크 안에 담깁니다. 아무것도 업로드하지 않으며, 링크를 연 사람은 자기 사본을 갖게 됩니다.
    .baseline = 기준안은 링크에 담기지 않습니다. 비교 결과를 보여 주려면 변경 보고서를 보내세요.
    .copy = 링크 복사
    .fits = { $number }자로, 채팅 메시지 하나에 들어갑니다.
    .long = 링크가 길어({ $number }자) { $most }자 제한이 있는 메신저에서는 잘립니다. 문서에 붙여 넣거나 파일로 보내세요.
    .none = 프로젝트가 너무 커서 링크로 만들 수 없습니다. 파일로 보내세요.
    .local = Ballast가 이 컴퓨터에서 실행 중이라 링크도 여기서만 열립니다. 다른 사람에게 보내려면 사이트를 호스팅하거나 파일을 보내세요.
share-file = 파일
    .help = 프로젝트 전체를 담습니다. 보내거나 버전 관리에 넣어 두고, 페이지에 끌어다 놓으면 열립니다.
link-failed = 링크를 열지 못했습니다. { $cause }
    .damaged = 중간에 잘렸거나 바뀌었습니다. 채팅에서 긴 링크가 잘리기도 합니다. 전체 링크나 파일을 다시 받으세요.
    .large = 내용이 { $megabytes }MB를 넘습니다. 파일로 받으세요.
    .newer = 더 새로운 Ballast에서 만든 링크입니다. 온라인 상태에서 새로 고침하거나 파일로 받으세요.

## The change report

change-report = 변경 보고서
    .help = 기준안 이후 무엇을 왜 바꿨고 수치가 어떻게 달라졌는지 정리합니다. 마크다운이나 차트가 든 HTML 파일 하나로 받습니다.
    .open = 보고서 쓰기
    .absent = 보고서는 프로젝트를 기준안과 비교합니다. 기준안을 고정하고 수정한 뒤 다시 오세요.
    .form = 작성과 저장
    .title = 밸런스 변경: { $name }
    .against = { $now } 기준이며, { $pinned }에 고정한 ‘{ $name }’ 기준안과 비교했습니다.
report-part = 구성
    .changes = 바뀐 것
    .why = 이유
    .effects = 효과
    .assumptions = 가정
    .open = 남은 과제
report-no-reason = 적힌 이유가 없습니다.
change-of-baseline = 기준안의 { $row }
report-no-effects = 수치가 있는 시스템에는 바뀐 것이 없습니다.
report-unmoved = 그 밖의 주요 수치 { $count }개에는 뚜렷한 변화가 없습니다.
report-interval = 95% 신뢰구간
report-wanted = 범위
report-method = 시뮬레이션 수치는 시드 { $seed }, { $runs }회의 평균이며 ±는 95% 오차 범위입니다. 두 버전에 같은 운을 적용했고, 비율의 차이는 %p입니다.
report-model = 모델
    .spawn = 스폰 수치는 프로젝트의 플레이어 모델 기준입니다. 위치와 스킬은 모델에 없습니다.
    .budget = 예산은 프로젝트에 적힌 커브와 스탯 원가로 계산한 값입니다.
    .affixes = 어픽스 수치는 스택 정책과 목표 보스로 계산한 값입니다. 조작 실력은 반영하지 않습니다.
    .runs = 런은 봇이 플레이하며, 봇은 여러 턴에 걸친 콤보를 계획하지 않습니다.
report-defaults = { $system }에는 파일에 없어 가정한 값이 있습니다: { $names }.
    .budget = 예산에서 가정이거나 출처가 없는 항목은 { $count }개입니다.
report-curve-help = 현재 커브이며, 점선은 기준안의 커브입니다.
report-note = 왜 바꿨나요?
    .help = 무엇이 문제였고 무엇을 노렸는지 적으세요. 기준안과 함께 저장됩니다.
report-html = HTML 내려받기
    .help = HTML 파일에는 지금 테마의 차트가 들어 있어 다른 파일이 필요 없습니다.
report-markdown = 마크다운 내려받기
report-measuring = 두 버전을 측정하는 중…

## The export

export = 내보내기
    .title = 게임용으로 내보내기
    .help = 튜닝 JSON과 스키마, Unity용 C#, 내 데이터 파일을 내보냅니다.
export-whole = 전체
export-scope = 내보낼 범위
    .whole = 예산을 뺀 모든 시스템이 튜닝 파일 하나에 들어갑니다. 예산은 게임이 데이터 파일에서 읽습니다.
    .spawn = 적 목록, 디렉터, 이벤트와 여기에 쓰이는 커브입니다.
    .budget = 가져온 형태 그대로 내보내며, 직접 넣은 필드도 유지됩니다.
    .affixes = TSV 시트는 가져온 형태 그대로입니다. 스프레드시트에서는 범위가 날짜로 바뀌지 않는 통합 문서를 여세요. 목표와 시험 규칙은 튜닝 JSON에만 들어갑니다.
    .runs = 데이터 파일은 가져온 형식과 필드를 그대로 유지합니다. 맵, 경제, 승천, 영혼 상점은 튜닝 JSON에만 들어갑니다.
    .curves = 독립 커브를 키와 샘플 값으로 내보냅니다.
offers = 파일
    .tuned = 엔진용
    .own = 내 데이터 파일
    .own-help = 가져온 표 파일에 변경 내용을 반영하려면 상단의 ‘원본에 저장’을 쓰세요.
    .code-help = 튜닝 JSON과 함께 Assets에 복사하세요. 프로그래머를 위한 예제는 SpawnDirector.cs 맨 위에 있습니다.
    .code = 스키마와 Unity용 C#
offer-tuned = 튜닝한 값
offer-workbook = 스프레드시트에서 여는 어픽스 시트
offer-sheet = { $name }, 게임이 읽는 텍스트
offer-code = 코드
    .tuned-schema-json = JSON 스키마
    .Tuned-cs = JSON을 읽는 클래스
    .TunedCurves-cs = 커브 계산
    .TunedStacking-cs = 어픽스 스택 공식
    .SpawnDirector-cs = 스폰 디렉터
    .SpawnEvents-cs = 디렉터의 보스와 웨이브
    .PresenceLog-cs = 플레이테스트 로그 기록
export-tick = { $name } 포함
export-preview = 미리 보기
    .binary = 텍스트 파일이 아닙니다. 스프레드시트에서 여세요.
    .more = … 그 밖에 { $number }줄
download-all = zip으로 내려받기
export-names-clash = 이름이 같은 파일이 둘 있습니다. 하나는 체크를 풀고 따로 내려받으세요.
folder-pick = 게임 폴더 고르기…
    .other = 폴더 바꾸기…
    .help = 이 프로젝트가 폴더를 기억합니다. ‘쓰기’를 누르기 전에는 아무것도 쓰지 않습니다.
folder-write = { $name } 폴더에 쓰기
    .help = 체크한 파일이 같은 이름의 파일을 덮어씁니다. 폴더에서 수정된 파일은 묻지 않고 덮어쓰지 않습니다.
folder-written = { $name } 폴더에 파일 { $count }개를 썼습니다.
folder-failed = { $name } 파일을 쓰지 못했습니다. { $cause } 그 전에 쓴 파일은 { $count }개입니다.
    .declined = 브라우저에 쓰기 권한이 없습니다.
    .gone = 폴더를 찾을 수 없으니 다시 고르세요.
    .locked = 다른 프로그램이 사용 중이거나 읽기 전용일 수 있습니다.
export-taken = { $name } 파일에서 가져왔습니다: { $systems }. 실행 취소하면 이전 내용으로 돌아갑니다.
    .empty = { $name } 파일에 시스템이 없어 바뀐 것이 없습니다.
    .passed-over = 내보낸 데이터는 가져왔지만 함께 있던 다음 파일은 읽을 수 없습니다: { $names }.

## Playtest logs

tab-logs = 플레이 로그
legend-logs = 플레이 로그
    .help = 로그의 존재 점수입니다. 점선은 맞춘 플레이어로 시뮬레이션한 평균입니다.
logs-load = 로그 불러오기…
    .help = 로그는 실제 플레이 한 판의 시간과 존재 점수를 적은 표로, 내보낸 PresenceLog.cs가 기록해 줍니다. 타임라인에 겹쳐 그리고, 그 로그를 설명하는 플레이어 DPS를 찾습니다.
logs-count = 로그 { $count }개. 프로젝트와 함께 저장되지 않습니다.
logs-column = 열
    .name = 로그
    .scale = 이 판의 DPS
logs-no-spawn = 플레이 로그를 비교할 스폰 시스템이 없습니다. 해당 프로젝트를 먼저 여세요.
logs-too-many = 로그는 한 번에 { $most }개까지 맞출 수 있습니다.
log-failed = { $name } 파일을 불러오지 못했습니다. { $cause }
    .no-time = ‘time’이나 ‘시간’ 열이 없습니다.
    .no-presence = ‘presence’나 ‘존재 점수’ 열이 없습니다.
    .ragged = { $line }행의 칸이 열 수보다 많습니다.
    .not-a-number = { $line }행 ‘{ $text }’: 숫자가 아닙니다.
    .out-of-range = { $line }행: 존재 점수는 0부터 10¹⁸까지여야 합니다.
    .out-of-order = { $line }행에서 시간이 되돌아갑니다. 로그 하나에는 한 판만 담으세요.
    .outside = { $line }행을 비롯한 대부분이 플레이 시간 { $time }의 범위를 벗어납니다. 머리글에 ms가 없으면 초로 읽습니다.
    .too-few = 기록된 시점이 둘보다 적습니다.
fit-player = ‘{ $name }’ 모델 대비 DPS:
    .help = 로그가 시뮬레이션한 존재 점수에서 벗어난 정도를 평균 대비 비율로 나타냅니다. 95% 범위에는 판마다 다른 실력 차이도 들어가므로 로그가 많을수록 좁아집니다.
    .misfit = 로그와 시뮬레이션의 차이는 지금 { $before }, 맞춘 뒤 { $after }입니다. 운만으로도 { $chance } 차이가 납니다.
    .good = 운에 따른 차이만 남을 만큼 잘 맞습니다.
    .rough = DPS만으로는 차이의 일부만 설명됩니다.
    .busy = 플레이어를 맞추는 중…
    .adopt = ‘{ $name }’ 모델에 적용
    .adopted = ‘{ $name }’ 모델의 DPS에 배율 { $factor } 적용 완료.
fit-none = 맞출 수 없음
    .player = 맞출 플레이어 모델을 추가하세요.
    .short = 로그가 너무 짧습니다. 플레이 시간 안의 행이 다섯 개는 있어야 합니다.
    .heavy = 이 설계는 시뮬레이션이 너무 오래 걸려 맞출 수 없습니다.
    .mismatch = 어떤 DPS로도 이 설계에서 로그의 존재 점수가 나오지 않습니다. 가장 가까운 값도 { $share } 차이가 납니다. 다른 버전의 로그인지 확인하세요.
    .loose = 존재 점수가 DPS의 영향을 거의 받지 않아 로그로 DPS를 정할 수 없습니다.
    .least = 모델의 { $factor } 이상입니다.
    .most = 모델의 { $factor } 이하입니다.

## Shortcuts

shortcuts = 키보드 단축키
    .button = 단축키
    .help = Mac에서는 Ctrl 대신 Cmd를 씁니다. 키 위치로 인식하므로 한글 입력 상태에서도 동작합니다.
keys-anywhere = 어디서나
    .lines = Ctrl+Z | 실행 취소
        Ctrl+Shift+Z, Ctrl+Y | 다시 실행
        Ctrl+S | 프로젝트를 파일로 저장
        Ctrl+V | 복사한 표나 커브 가져오기
        Alt+G | 선택한 수치에 목표 정하기
        Ctrl+/ | 이 도움말
keys-fields = 입력란과 드래그
    .lines = Enter | 확정
        Esc | 원래 값으로, 드래그 취소
        ↑ ↓ | 한 단계씩, Shift와 함께 열 단계씩
        Shift | 한 축으로만 드래그
keys-curves = 커브의 키
    .lines = ← → ↑ ↓ | 이동, Shift와 함께 열 단계씩
        { "[ ]" } | 이웃 키 선택, Shift와 함께 여러 개
        Enter | 값 직접 입력
        I, Delete | 추가, 삭제
        Ctrl+C, X, V | 복사, 잘라내기, 붙여넣기
        + −, F | 확대·축소, 전체 보기
keys-grids = 표
    .lines = ← → ↑ ↓ | 이동, Shift와 함께 범위 선택
        Enter, F2 | 편집
        { "*1.1, +=5" } | 선택 범위에 곱하기, 더하기
        Delete | 비우기
        Ctrl+C, Ctrl+V | 스프레드시트와 주고받기
        Ctrl+D | 아래로 채우기
keys-replay = 스폰 리플레이
    .lines = Space | 재생, 일시 정지
        쉼표, 마침표 | 이전 결정, 다음 결정
keys-playtest = 플레이테스트 전투
    .lines = 1 – 0 | 카드 선택, 이어서 대상 선택
        E | 턴 종료
        Esc | 카드 내려놓기
        Ctrl+Z | 한 수 무르기
